import { drawPacks } from "../play/pack-links.js";
import { keepDrawn } from "./live.js";

keepDrawn(drawPacks);
