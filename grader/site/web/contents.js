// A file is kept as a string. One that is not UTF-8 text, such as a game's pickle, is kept as a
// zero character and then its bytes in base 64.
export const MOST_FILES = 50;

export const isBinary = (content) => content.startsWith("\0");
export const isWriting = (name) => /\.(py|md)$/.test(name); // and not a game's data

export function fromBytes(bytes) {
  const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
  if (!/[\0\ufffd]/.test(text)) return text;
  return `\0${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))}`;
}

export function toBytes(content) {
  if (!isBinary(content)) return new TextEncoder().encode(content);
  return Uint8Array.from(atob(content.slice(1)), (character) => character.charCodeAt(0));
}
