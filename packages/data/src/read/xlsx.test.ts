import { join } from "node:path";
import { crc32 } from "node:zlib";
import { expect, test } from "vitest";
import { folder, read } from "../files.suite.ts";
import { openTable } from "./open.ts";

/** Little-endian fields, each given as its size in bytes and its value. */
function fields(...sized: [number, number][]): Buffer {
  return Buffer.concat(sized.map(([size, value]) => Buffer.from(Uint32Array.of(value).buffer, 0, size)));
}

/** The workbooks are written by hand, so that the reader is not checked against its own library's writer. */
function zip(files: Record<string, string>): Buffer {
  const [bodies, directory]: Buffer[][] = [[], []];
  for (const [path, text] of Object.entries(files)) {
    const [name, data] = [Buffer.from(path), Buffer.from(text)];
    const entry = fields(
      [2, 20],
      [4, 0],
      [4, 0],
      [4, crc32(data)],
      [4, data.length],
      [4, data.length],
      [4, name.length],
    );
    const offset = Buffer.concat(bodies).length;
    directory.push(
      fields([4, 0x02014b50], [2, 20]),
      entry,
      fields([2, 0], [4, 0], [4, 0], [4, offset]),
      name,
    );
    bodies.push(fields([4, 0x04034b50]), entry, name, data);
  }
  const [body, index, count] = [Buffer.concat(bodies), Buffer.concat(directory), Object.keys(files).length];
  const end = fields(
    [4, 0x06054b50],
    [4, 0],
    [2, count],
    [2, count],
    [4, index.length],
    [4, body.length],
    [2, 0],
  );
  return Buffer.concat([body, index, end]);
}

const FORMATS = [
  "General",
  "yyyy-mm-dd",
  "0.0\\ \\m",
  "0 &quot;days&quot;",
  "000",
  "h:mm AM/PM",
  "[h]:mm",
  "d/m/yy h:mm",
];
const SCHEMAS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

const text = (value: string): string => `<c t="inlineStr"><is><t>${value}</t></is></c>`;
const number = (value: number, format = "General"): string =>
  `<c s="${FORMATS.indexOf(format)}"><v>${value}</v></c>`;
const links = (...targets: [string, string][]): string =>
  `<Relationships>${targets.map(([type, path], at) => `<Relationship Id="r${at}" Type="${SCHEMAS}/${type}" Target="${path}"/>`).join("")}</Relationships>`;

function workbook(
  sheets: { rows: string[][]; attributes?: string; after?: string }[],
  properties = "",
): Buffer {
  const rowsOf = (rows: string[][]): string =>
    rows
      .map(
        (cells, row) =>
          `<row r="${row + 1}">${cells.map((cell, at) => cell.replace("<c", `<c r="${"ABCDEF"[at]}${row + 1}"`)).join("")}</row>`,
      )
      .join("");
  const names = sheets.map(
    ({ attributes = "" }, at) => `<sheet name="S${at}" sheetId="${at + 1}" r:id="r${at}" ${attributes}/>`,
  );
  return zip({
    "[Content_Types].xml": "<Types/>",
    "_rels/.rels": links(["officeDocument", "xl/workbook.xml"]),
    "xl/workbook.xml": `<workbook xmlns:r="${SCHEMAS}"><workbookPr ${properties}/><sheets>${names.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": links(
      ...sheets.map((_, at): [string, string] => ["worksheet", `s${at}.xml`]),
      ["styles", "styles.xml"],
    ),
    "xl/styles.xml":
      `<styleSheet><numFmts>${FORMATS.map((code, at) => `<numFmt numFmtId="${170 + at}" formatCode="${code}"/>`).join("")}</numFmts>` +
      `<cellXfs>${FORMATS.map((_, at) => `<xf numFmtId="${170 + at}"/>`).join("")}</cellXfs></styleSheet>`,
    ...Object.fromEntries(
      sheets.map(({ rows, after = "" }, at) => [
        `xl/s${at}.xml`,
        `<worksheet><sheetData>${rowsOf(rows)}</sheetData>${after}</worksheet>`,
      ]),
    ),
  });
}

test.each([
  ["a date", number(45_413, "yyyy-mm-dd"), "", "2024-05-01"],
  ["a date from 1904", number(43_951, "yyyy-mm-dd"), 'date1904="1"', "2024-05-01"],
  ["a date from 1904, in words", number(43_951, "yyyy-mm-dd"), 'date1904="true"', "2024-05-01"],
  ["an ISO date", '<c t="d" s="1"><v>2024-05-01</v></c>', "", "2024-05-01"],
  ["a date and time", number(45_413.75, "d/m/yy h:mm"), "", "2024-05-01T18:00:00.000Z"],
  ["a date that shows only its time", number(45_413.75, "h:mm AM/PM"), "", "2024-05-01T18:00:00.000Z"],
  ["a time of day", number(0.75, "h:mm AM/PM"), "", "18:00:00"],
  ["a time of day from 1904", number(0.75, "h:mm AM/PM"), 'date1904="true"', "18:00:00"],
  ["a duration", number(1.125, "[h]:mm"), "", "27:00:00"],
  ["a duration of months", number(100, "[h]:mm"), "", "2400:00:00"],
  ["an escaped unit", number(24.5, "0.0\\ \\m"), "", 24.5],
  ["a quoted unit", number(12, "0 &quot;days&quot;"), "", 12],
  ["a formula", "<c><f>1+1</f><v>2</v></c>", "", 2],
  ["an error", '<c t="e"><v>#N/A</v></c>', "", NaN],
])("a cell with %s is read", async (_, cell, properties, expected) => {
  expect(await read("cell.xlsx", workbook([{ rows: [[text("x")], [cell]] }], properties))).toEqual({
    x: [expected],
  });
});

test("the table is found below a merged title, on the fullest visible sheet", async () => {
  const rows = [
    [text("Sales")],
    [],
    ["id", "shop", "x"].map(text),
    [number(7, "000"), text("North"), number(1)],
    [text("A8"), "<c/>", "<c><f>1+1</f></c>"],
    [],
    [text("A9"), text("South"), number(3)],
  ];
  const sheets = [
    { rows: [[text("Report")]] },
    { rows: [...rows, ...rows], attributes: 'state="hidden"' },
    { rows, after: '<mergeCells><mergeCell ref="A1:C1"/><mergeCell ref="B4:B5"/></mergeCells>' },
  ];
  expect(await read("sales.xlsx", workbook(sheets))).toEqual({
    id: ["007", "A8", "A9"],
    shop: ["North", "North", "South"],
    x: [1, NaN, 3],
  });
  const { notes } = await openTable({ path: join(folder, "sales.xlsx"), name: "sales.xlsx" });
  expect(notes.join()).toMatch(/is row 3.*the fullest was read: "S2".*formulas .* have no saved result/);
});
