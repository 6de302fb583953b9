// Reads what the student chose with Open: a text file, or a zip such as Download all makes.
import { unzipSync } from "fflate";
import { MOST_FILES, fromBytes, isBinary, isWriting } from "./contents.js";

export const NAME = /^[\p{L}\d_][\p{L}\d_ .()-]{0,59}\.(py|md|txt|csv|json)$/u;
const CLUTTER = /(^|\/)(__MACOSX\/|__pycache__\/|\.DS_Store$|\.[^/]*\/|$)/; // and folders themselves

// Its message says why, and follows "NAME was not opened:".
export class Refused extends Error {}

// Returns [name, contents] for each file. A zip is taken whole or not at all.
export async function filesIn(file, largest) {
  if (/\.zip$/i.test(file.name)) return unzipped(await bytesOf(file, largest * MOST_FILES), largest);
  const name = file.name.replace(/ ?\(\d+\)(?=\.\w+$)/, ""); // as a second download is named
  if (!NAME.test(name)) throw new Refused("choose .py, .md, .txt, .csv, .json or .zip files with plain names.");
  return [[name, textOf(await bytesOf(file, largest), "it")]];
}

async function bytesOf(file, largest) {
  if (file.size > largest) throw new Refused(`it is larger than ${largest / 1000} KB.`);
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new Refused("it could not be read.");
  }
}

function textOf(bytes, subject) {
  const text = fromBytes(bytes);
  if (isBinary(text)) throw new Refused(`${subject} is not UTF-8 text. Save it as UTF-8, and open it again.`);
  return text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
}

function unzipped(zip, largest) {
  let count = 0, entries;
  const filter = ({ name, originalSize }) => {
    if (CLUTTER.test(pathOf(name))) return false;
    if (originalSize > largest) throw new Refused(`${name} in it is larger than ${largest / 1000} KB.`);
    if (++count > MOST_FILES) throw new Refused(`it holds more than ${MOST_FILES} files.`);
    return true;
  };
  try {
    entries = Object.entries(unzipSync(zip, { filter })).map(([name, bytes]) => [pathOf(name), bytes]);
  } catch (error) {
    throw error instanceof Refused ? error : new Refused("it is not a whole zip. Download it again.");
  }
  if (!entries.length) throw new Refused("it holds no files.");
  // Safari unpacks a download into a folder, and zipping that again keeps the folder.
  const top = entries[0][0].replace(/\/.*/, "/");
  const start = top.endsWith("/") && entries.every(([name]) => name.startsWith(top)) ? top.length : 0;
  return entries.map(([name, bytes]) => [name.slice(start), isWriting(name) ? textOf(bytes, `${name} in it`) : fromBytes(bytes)]);
}

const pathOf = (name) => name.replaceAll("\\", "/").replace(/^(\.?\/)+/, "");
