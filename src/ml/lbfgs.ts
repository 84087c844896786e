// Liu and Nocedal, "On the limited memory BFGS method for large scale optimization", 1989.

/** Gives the value at `point`, and writes the gradient there into `gradient`, which starts as zeros. */
export type Objective = (point: Float64Array, gradient: Float64Array) => number;

interface Step {
  moved: Float64Array;
  gradientChange: Float64Array;
  curvature: number;
}

const REMEMBERED_STEPS = 10;
const SUFFICIENT_DECREASE = 1e-4;
const SHORTEST_STEP = 1e-12;

function inner(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

function plus(a: Float64Array, b: Float64Array, weight: number): Float64Array {
  const sum = new Float64Array(a.length);
  for (let i = 0; i < a.length; i++) sum[i] = a[i] + weight * b[i];
  return sum;
}

/** The two-loop recursion: the gradient times the inverse Hessian that the recent steps imply. */
function ascentDirection(gradient: Float64Array, history: readonly Step[]): Float64Array {
  let direction = gradient;
  const shares: number[] = [];
  for (let i = history.length - 1; i >= 0; i--) {
    shares[i] = inner(history[i].moved, direction) / history[i].curvature;
    direction = plus(direction, history[i].gradientChange, -shares[i]);
  }
  const last = history.at(-1);
  const scale = last
    ? last.curvature / inner(last.gradientChange, last.gradientChange)
    : 1 / Math.sqrt(inner(gradient, gradient));
  direction = direction.map((value) => value * scale);
  for (const [i, { moved, gradientChange, curvature }] of history.entries()) {
    direction = plus(direction, moved, shares[i] - inner(gradientChange, direction) / curvature);
  }
  return direction;
}

/** Minimises a smooth function from the origin, until no part of the gradient exceeds `tolerance`. */
export function minimize(objective: Objective, size: number, tolerance = 1e-6, iterations = 500): Float64Array {
  const evaluate = (point: Float64Array): { point: Float64Array; gradient: Float64Array; value: number } => {
    const gradient = new Float64Array(size);
    return { point, gradient, value: objective(point, gradient) };
  };
  const history: Step[] = [];
  let here = evaluate(new Float64Array(size));
  for (let i = 0; i < iterations && here.gradient.some((part) => Math.abs(part) > tolerance); i++) {
    const direction = ascentDirection(here.gradient, history);
    const slope = inner(here.gradient, direction);
    let length = 1;
    let next = evaluate(plus(here.point, direction, -length));
    while (!(next.value <= here.value - SUFFICIENT_DECREASE * length * slope)) {
      length /= 2;
      if (length < SHORTEST_STEP) return here.point;
      next = evaluate(plus(here.point, direction, -length));
    }
    const moved = plus(next.point, here.point, -1);
    const gradientChange = plus(next.gradient, here.gradient, -1);
    const curvature = inner(moved, gradientChange);
    if (curvature > 0) history.push({ moved, gradientChange, curvature });
    if (history.length > REMEMBERED_STEPS) history.shift();
    here = next;
  }
  return here.point;
}
