// Move stones from one step to the step below.
import { range } from "../lists.js";

export const randomFields = (random, size) => ({
  steps: random.list(0, 2 + size, () => random.between(0, size)),
  ...random.pick([{}, { first_step: 0 }, { first_step: 1 }]),
});

export const legalMoves = ({ steps, first_step = 1 }) =>
  range(1 - first_step, steps.length - 1).flatMap((step) =>
    range(1, steps[step]).map((take) => ({
      component: 0,
      move: { step, take },
      after: { steps: steps.map((stones, i) => stones + (i === step ? -take : i === step - 1 ? take : 0)) },
    })),
  );

// A step's entry is the value of its stones on an otherwise empty staircase.
export const valuedPositions = (request) =>
  request.steps.map((stones, step) => ({ ...request, steps: [...Array(step).fill(0), stones] }));

export const stonesTaken = (_request, { move }) => move.take;
