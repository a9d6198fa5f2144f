import Ajv from "ajv";
import { describe, expect, test } from "vitest";
import { PROTOCOL } from "../../foundry-module/src/generated";
import { readText } from "../../scripts/project.js";

describe.each(["to-server", "from-server"])("%s", (name) => {
  const ajv = new Ajv().addSchema(JSON.parse(readText(`shared-schemas/${name}.json`)), name);
  const examples = JSON.parse(readText(`shared-schemas/examples/${name}.json`));

  test.each<any>(examples.valid)("accepts: $about", ({ type, message }) => {
    ajv.validate(`${name}#/definitions/${type}`, message);
    expect(ajv.errors).toBeNull();
    if (type === "Hello") expect(message.protocol).toBe(PROTOCOL);
  });

  test.each<any>(examples.invalid)("rejects: $about", ({ type, message }) => {
    expect(ajv.validate(`${name}#/definitions/${type}`, message)).toBe(false);
  });
});
