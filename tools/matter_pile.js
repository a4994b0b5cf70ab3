// Steps the bodies that matter_pile.py sends, and prints what a simulated second cost and where they ended.
const { Bodies, Body, Composite, Engine, Vertices } = require("matter-js");

const { shapes, seconds, stepsPerSecond } = JSON.parse(require("fs").readFileSync(0, "utf8"));

function bodyOf({ centre, radius, corners, mass, restitution }) {
  const options = { isStatic: !mass, restitution };
  const body = corners
    ? Body.create({ ...options, position: Vertices.centre(corners), vertices: corners })
    : Bodies.circle(centre.x, centre.y, radius, options);
  if (mass) Body.setMass(body, mass);
  return body;
}

function run() {
  const engine = Engine.create(); // its gravity and air drag are Doomberg's
  const bodies = shapes.map(bodyOf);
  Composite.add(engine.world, bodies);
  const started = process.cpuUsage();
  for (let step = 0; step < seconds * stepsPerSecond; step++) Engine.update(engine, 1000 / stepsPerSecond);
  const { user, system } = process.cpuUsage(started);
  return { ms: (user + system) / 1000 / seconds, places: bodies.filter((body) => !body.isStatic).map((body) => body.position) };
}

const runs = Array.from({ length: Number(process.argv[2]) }, run);
console.log(JSON.stringify(runs.sort((one, other) => one.ms - other.ms)[0]));
