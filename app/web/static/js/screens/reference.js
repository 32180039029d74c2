// The API's OpenAPI description, made readable with nothing fetched from the internet.

import { get } from "../api.js";
import { h } from "../dom.js";
import { t } from "../language.js";
import { badge, button, card, heading } from "../parts/controls.js";

export async function referenceScreen() {
  const { info, paths, components } = await get("/openapi.json");
  const groups = new Map();
  for (const [path, methods] of Object.entries(paths)) {
    for (const [method, operation] of Object.entries(methods)) {
      const [tag] = operation.tags;
      groups.set(tag, [...(groups.get(tag) ?? []), route(method, path, operation)]);
    }
  }
  const models = Object.entries(components.schemas).map(([name, schema]) => model(name, schema));
  const source = button("openapi.json", { icon: "download", href: "/api/openapi.json" });
  return h(
    ".stack.reference",
    heading(t("api.title"), t("api.lead"), source),
    h(
      ".stack",
      { lang: "en" },
      card(null, prose(info.description)),
      [...groups].map(([tag, routes]) => card(tag, h("div", routes))),
      card("Models", h("div", models)),
    ),
  );
}

function route(method, path, { description, parameters = [], requestBody, responses }) {
  const json = (part) => part.content?.["application/json"]?.schema;
  const rows = [
    ...parameters.map((one) => [
      `${one.name} (${one.in})`,
      { ...one, ...one.schema },
      one.required,
    ]),
    requestBody && ["body", json(requestBody) ?? { type: "the bytes of a file" }, true],
    ...Object.entries(responses).map(([status, part]) => [
      `→ ${status}`,
      json(part) ?? { type: "text" },
    ]),
  ];
  return h(
    "details",
    h("summary", badge(method.toUpperCase()), " ", h("code", path), prose(description)),
    fields(rows.filter(Boolean)),
  );
}

function model(name, { description, properties = {}, required = [] }) {
  const rows = Object.entries(properties).map(([key, schema]) => [
    key,
    schema,
    required.includes(key),
  ]);
  return h(
    "details",
    { id: `model-${name}` },
    h("summary", h("code", name)),
    prose(description),
    fields(rows),
  );
}

function fields(rows) {
  const line = ([name, schema, required]) =>
    h(
      "tr",
      h("th", h("code", name), required && " *"),
      h("td", typeOf(schema), prose(schema.description)),
    );
  return h("table", h("tbody", rows.map(line)));
}

const prose = (text = "") =>
  text
    .split("\n\n")
    .filter(Boolean)
    .map((paragraph) =>
      h(
        "p.soft",
        paragraph.split("`").map((part, at) => (at % 2 ? h("code", part) : part)),
      ),
    );

function typeOf(schema) {
  const joined = (schemas, mark) => schemas.flatMap((one, at) => [at > 0 && mark, typeOf(one)]);
  if (schema.$ref) {
    const name = schema.$ref.split("/").at(-1);
    const onclick = () => {
      const details = document.getElementById(`model-${name}`);
      details.open = true;
      details.querySelector("summary").focus();
    };
    return h("button.link", { type: "button", onclick }, name);
  }
  if (schema.anyOf ?? schema.oneOf) return joined(schema.anyOf ?? schema.oneOf, " | ");
  if (schema.prefixItems) return ["[", joined(schema.prefixItems, ", "), "]"];
  if (schema.items) return ["list of ", typeOf(schema.items)];
  if (schema.additionalProperties?.constructor === Object)
    return ["map of ", typeOf(schema.additionalProperties)];
  const values = schema.enum ?? ("const" in schema && [schema.const]);
  return values ? values.map((value) => JSON.stringify(value)).join(" | ") : (schema.type ?? "any");
}
