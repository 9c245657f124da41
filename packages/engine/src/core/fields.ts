import { z } from "zod";

/** A–Z in either case, perhaps with spaces around it, read as upper case. */
export function letters(count?: number): z.ZodString {
  const [repeat, wanted] =
    count === undefined
      ? ["*", "only the letters A–Z"]
      : [`{${count}}`, count === 1 ? "one letter, A–Z" : `${count} letters, A–Z`];
  return z
    .string()
    .trim()
    .regex(new RegExp(`^[A-Za-z]${repeat}$`), `must be ${wanted}`)
    .toUpperCase();
}

export const daySchema = z.iso.date("must be a real date, as YYYY-MM-DD");
