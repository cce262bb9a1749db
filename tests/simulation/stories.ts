import { CRANE_STORY } from './cranes/story.ts';
import { CREW_STORY } from './crews/story.ts';
import { changeRole } from './office-steps.ts';
import { SALES_STORY } from './sales/story.ts';
import { OFFICE_STEPS, type Steps } from './steps.ts';
import type { World } from './world.ts';

export interface Story {
  /** Gives people their roles, before their tablets start. */
  cast(world: World): Promise<void>;
  begin?(world: World): Promise<void>;
  steps: Steps;
  /** Once the faults have ended, and before any check. */
  finish?(world: World): Promise<void>;
  /** Besides the checks that end every story. */
  check?(world: World): Promise<void>;
}

const OFFICE_STORY: Story = {
  /** Most seeds begin with someone in the office. */
  async cast(world) {
    if (world.random.chance(0.8))
      await changeRole(world, world.server.people[world.random.below(2)]);
  },
  steps: OFFICE_STEPS,
};

export function storyOf(seed: number) {
  if (seed % 6 === 4) return CREW_STORY;
  if (seed % 6 === 5) return SALES_STORY;
  return seed % 3 === 0 ? CRANE_STORY : OFFICE_STORY;
}
