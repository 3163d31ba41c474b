// The lesson's figures need only leaper-board.js. This dresses the page and keeps it for offline.
import { registerSW } from "virtual:pwa-register";
import "../app/styles/base.css";
import "../app/styles/lesson.css";

registerSW();
