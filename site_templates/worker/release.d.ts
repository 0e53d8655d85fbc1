declare const RELEASE: { version: string; assets: string; pages: string[]; files: string[] };
