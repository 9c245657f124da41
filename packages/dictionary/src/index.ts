export { Lexicon, packWords } from "./lexicon.ts";
export {
  CURRENT_VERSION,
  FIRST_VERSION,
  LISTS,
  type ListName,
  VERSIONS,
  type Version,
} from "./versions.ts";
