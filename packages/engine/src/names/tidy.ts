/** The one place where a name is cleaned. It is stored clean, and shown as it is stored. */

/** Control characters, and the few others that are drawn as an empty space. */
const BLANKS = /[\p{Cc}\s\u2800\ufffc\u{13441}\u{13442}\u{1d159}]+/gu;
const UNSEEN =
  /(?!\p{Join_Control}|\p{Variation_Selector})[\p{Default_Ignorable_Code_Point}\p{Cf}\p{Cs}\p{Co}]/gu;

/**
 * A joiner or variation selector, captured only where it changes how a name is drawn: in an emoji,
 * or after a letter of a script such as Persian or Sinhala. Elsewhere it could only hide something.
 */
const JOINER = new RegExp(
  [
    String.raw`(?<=[\p{Emoji}\p{sc=Han}\p{sc=Mongolian}])(\p{Variation_Selector})`,
    String.raw`(?<=[\p{Extended_Pictographic}\p{Emoji_Modifier}]\ufe0f?)(\u200d)(?=\p{Extended_Pictographic})`,
    String.raw`(?<=[\u0600-\u0dff\u1000-\u109f\u1780-\u18af])(\p{Join_Control})`,
    String.raw`[\p{Join_Control}\p{Variation_Selector}]`,
  ].join("|"),
  "gu",
);

/** Burmese and Tibetan stack up to four marks on a letter. More would spill over other rows. */
const PILED_MARKS = /((?:[\p{Mn}\p{Me}]\p{Join_Control}?){4})[\p{Mn}\p{Me}\p{Join_Control}]+/gu;

/** A name on one line, with nothing hidden in it, and unable to reverse the text around it. */
export function tidyName(typed: string): string {
  return (
    typed
      .replace(UNSEEN, "")
      .normalize("NFC")
      .replace(JOINER, "$1$2$3")
      .replace(BLANKS, " ")
      // Losing a joiner may have brought a letter and its accent together.
      .normalize("NFC")
      .replace(PILED_MARKS, "$1")
      .trim()
  );
}
