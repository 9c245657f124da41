/** Zod tries `new Function` as it builds a schema, which the security policy forbids. */
import { config } from "zod";

config({ jitless: true });
