export { Lexicon, packWords } from "./lexicon.ts";
export { spliced } from "./splices.ts";
export {
  BRITISH_VERSIONS,
  britishOf,
  CURRENT_VERSION,
  FIRST_VERSION,
  LISTS,
  type ListName,
  newestVersion,
  readSpelling,
  SPELLINGS,
  type Spelling,
  VERSIONS,
  type Version,
} from "./versions.ts";
