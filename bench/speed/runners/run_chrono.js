// chrono-node gives calendar fields, so a value goes down to the finest one that it is sure of.
const readline = require("node:readline");
const chrono = require(`chrono-node/${process.argv[2]}`);

function value(fields) {
  const instant = fields.date().toISOString();
  if (fields.isCertain("hour")) return instant.slice(0, 16);
  if (fields.isCertain("day") || fields.isCertain("weekday")) return instant.slice(0, 10);
  return instant.slice(0, fields.isCertain("month") ? 7 : 4);
}

readline.createInterface({ input: process.stdin }).on("line", (line) => {
  const [date, encoded] = line.split("\t");
  const text = decodeURIComponent(encoded);
  const started = performance.now();
  const found = chrono.parse(text, { instant: new Date(`${date}T12:00Z`), timezone: 0 });
  const seconds = (performance.now() - started) / 1000;
  const codePoints = (index) => [...text.slice(0, index)].length;
  const timexes = found.map((result) => [
    codePoints(result.index),
    codePoints(result.index + result.text.length),
    result.start.isCertain("hour") ? "TIME" : "DATE",
    value(result.start),
  ]);
  console.log(JSON.stringify({ seconds, timexes }));
});
