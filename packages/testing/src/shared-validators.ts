import type {
  JsonSchemaType,
  JsonSchemaValidator,
  jsonSchemaValidator,
} from "@modelcontextprotocol/client";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/client/validators/ajv";

const ajv = new AjvJsonSchemaValidator();
const compiled = new Map<string, JsonSchemaValidator<never>>();

/** Or else each client would compile every tool's output schema anew, which outlasts most tests. */
export const sharedValidators: jsonSchemaValidator = {
  getValidator(schema: JsonSchemaType) {
    const text = JSON.stringify(schema);
    const validator = compiled.get(text) ?? ajv.getValidator<never>(schema);
    compiled.set(text, validator);
    return validator;
  },
};
