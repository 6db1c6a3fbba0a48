// Prints, as JSON, the Khronos validator's errors and warnings for each GLB file named.
import { readFileSync } from "node:fs";
import validator from "gltf-validator";

const WARNING = 1;
const found = [];
for (const path of process.argv.slice(2)) {
  const report = await validator.validateBytes(new Uint8Array(readFileSync(path)), { maxIssues: 0 });
  found.push(report.issues.messages.filter(({ severity }) => severity <= WARNING));
}
console.log(JSON.stringify(found));
