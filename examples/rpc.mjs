// Plays through `ispar rpc`: picks up what lies near, and hears each thing arrive.
//
//     node examples/rpc.mjs ./ispar rpc
import { spawn } from "node:child_process";
import { EventEmitter } from "node:events";
import { createInterface } from "node:readline";

const [program, ...flags] = process.argv.length > 2 ? process.argv.slice(2) : ["ispar", "rpc"];
const ispar = spawn(program, flags, { stdio: ["pipe", "pipe", "inherit"] });
const events = new EventEmitter();
const waiting = new Map();
let lastId = 0;

function call(method, ...params) {
  const id = ++lastId;
  ispar.stdin.write(JSON.stringify({ jsonrpc: "2.0", id, method, params }) + "\n");
  return new Promise((resolve, reject) => waiting.set(id, { resolve, reject }));
}

createInterface({ input: ispar.stdout }).on("line", (line) => {
  const { id, result, error, method, params } = JSON.parse(line);
  if (method === "event") return events.emit(params.event, params);
  const { resolve, reject } = waiting.get(id);
  waiting.delete(id);
  if (error) reject(Object.assign(new Error(error.message), error.data));
  else resolve(result);
});
ispar.on("close", () => waiting.forEach(({ reject }) => reject(new Error("Ispar has ended early."))));

events.on("objectMoved", ({ object }) => console.log(`${object.name} is now in ${object.container}.`));
await call("subscribe", "objectMoved");

// Both are asked for at once, and the character does them in turn.
const names = ["Iron Dagger", "Huge Ingot"];
const outcomes = await Promise.allSettled(names.map((name) => call("get", name)));
outcomes.forEach(({ value, reason: error }, at) =>
  console.log(error ? `${names[at]}: ${error.reason}. ${error.message}` : `${value.name}: taken.`),
);

ispar.stdin.end(); // The end of the input logs off.
