import { readShape } from "@wordhand/engine/files";
import { createRoutes, problems, readBody, withBody } from "../http/routes.ts";
import { submissionSchema } from "./schema.ts";
import { sendReport } from "./send.ts";

export const reportRoutes = createRoutes();

reportRoutes.openapi(
  withBody(reportRoutes, submissionSchema, {
    method: "post",
    path: "/reports",
    summary: "Send feedback, or report a word or a name, anonymously",
    responses: { 204: { description: "The operator has it" }, ...problems(400, 404, 409, 503) },
  }),
  async (c) => {
    await sendReport(c.env, readShape(submissionSchema, await readBody(c)));
    return c.body(null, 204);
  },
);
