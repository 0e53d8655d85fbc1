declare const RELEASE: {
  version: string;
  assets: string;
  /** The assets that all languages share. */
  files: string[];
  languages: {
    folder: string;
    /** Pages that name the assets, and so belong to this release alone. */
    pages: string[];
    /** An operator's own pages that name none. */
    plainPages: string[];
    files: string[];
  }[];
};
