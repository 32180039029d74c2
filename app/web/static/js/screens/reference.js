// The API's OpenAPI description, made readable with nothing fetched from the internet.

import { get, post } from "../api.js";
import { fill, h } from "../dom.js";
import { t } from "../language.js";
import { badge, button, card, heading } from "../parts/controls.js";

export async function referenceScreen() {
  const [{ paths, components }, reference] = await Promise.all([
    get("/openapi.json"),
    get("/reference"),
  ]);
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
    card(null, prose(reference.about)),
    sample(reference.sample),
    card(t("api.notation"), prose(t("api.notation.lead")), terms(reference.notation)),
    card(t("api.scene"), prose(t("api.scene.lead")), terms(reference.scene_keys)),
    card(t("api.names"), h("div", Object.entries(reference.names).map(names))),
    h(
      ".stack",
      { lang: "en" },
      [...groups].map(([tag, routes]) => card(tag, h("div", routes))),
      card(t("api.models"), h("div", models)),
    ),
  );
}

function sample({ path, body }) {
  const lines = Object.entries(body).map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`);
  const call = `curl ${location.origin}${path} -H 'Content-Type: application/json'`;
  const answer = h("div", { "aria-live": "polite" });
  const send = async () => {
    const answered = await post(path.replace(/^\/api/, ""), body);
    fill(answer, h("pre", { tabindex: 0 }, JSON.stringify(answered, null, 2)));
  };
  return card(
    t("api.sample"),
    h("pre", { tabindex: 0 }, `${call} -d '{\n${lines.join(",\n")}\n}'`),
    h(".row", button(t("api.send"), { onclick: send })),
    answer,
  );
}

function terms(listed) {
  const line = ({ word, meaning }) => h("tr", h("th", h("code", word)), h("td", meaning));
  return h("table", h("tbody", listed.map(line)));
}

const names = ([kind, listed]) =>
  h("details", { open: kind === "action" }, h("summary", t(`api.names.${kind}`)), terms(listed));

function route(method, path, { description, parameters = [], requestBody, responses }) {
  const json = (part) => part.content?.["application/json"]?.schema;
  const rows = [
    ...parameters.map((one) => [
      `${one.name} (${one.in})`,
      { ...one, ...one.schema },
      one.required,
    ]),
    requestBody && [t("api.body"), json(requestBody) ?? { type: t("api.bytes") }, true],
    ...Object.entries(responses).map(([status, part]) => [
      `→ ${status}`,
      json(part) ?? { type: t("api.text") },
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
  if (schema.items) return [t("api.list"), " ", typeOf(schema.items)];
  if (schema.additionalProperties?.constructor === Object)
    return [t("api.map"), " ", typeOf(schema.additionalProperties)];
  const values = schema.enum ?? ("const" in schema && [schema.const]);
  if (values) return values.map((value) => JSON.stringify(value)).join(" | ");
  const range = "minimum" in schema && "maximum" in schema;
  return [schema.type ?? t("api.any"), range && ` ${schema.minimum}–${schema.maximum}`];
}
