import { drawPacks } from "../play/deck-progress.js";
import { keepDrawn } from "./redraw.js";

keepDrawn(drawPacks);
