// Prints Khronos's validator's errors in the glTF files that it is given, one a line.
const { readFileSync } = require("fs");
const { validateBytes } = require("gltf-validator");

const ERROR = 0;

(async () => {
  for (const file of process.argv.slice(2)) {
    const report = await validateBytes(new Uint8Array(readFileSync(file)));
    for (const issue of report.issues.messages.filter((each) => each.severity === ERROR)) {
      console.log(`${file}: ${issue.code} at ${issue.pointer}`);
    }
  }
})();
