import type { PlannerSettings } from "../base/settings.ts";
import { endAnswerWindows, markStalledAnswers, releaseDueAnswers } from "./answer-deadlines.ts";
import { embeddingJobs } from "./embedding-jobs.ts";
import { endRunLeases, endRunnerWaits, markAbsentAgents } from "./end-leases.ts";
import { endSnoozes } from "./end-snoozes.ts";
import { expireRecords } from "./expire-records.ts";
import { freePermitted } from "./free-permitted.ts";
import { indexDecisions } from "./index-decisions.ts";
import { indexLongEntries } from "./index-long-entries.ts";
import type { Job } from "./job.ts";
import { matchRepeats } from "./match-repeats.ts";
import { plannerJobs } from "./planner-jobs.ts";
import { queueNewNotices } from "./queue-notices.ts";
import { readTickets } from "./read-ahead.ts";
import { recountBehind } from "./recount-behind.ts";
import { resumeImports } from "./resume-imports.ts";
import { sendNotices } from "./send-notices.ts";
import { withdrawStandstills } from "./withdraw-standstills.ts";
import { judgePresumptions, settleDependents } from "./work-ahead.ts";

export function allJobs(planner: PlannerSettings | null): Job[] {
  return [
    releaseDueAnswers,
    endAnswerWindows,
    judgePresumptions,
    settleDependents,
    markStalledAnswers,
    markAbsentAgents,
    endSnoozes,
    endRunLeases,
    endRunnerWaits,
    withdrawStandstills,
    freePermitted,
    recountBehind,
    resumeImports,
    expireRecords,
    indexDecisions,
    indexLongEntries,
    ...embeddingJobs,
    matchRepeats,
    queueNewNotices,
    sendNotices,
    readTickets,
    ...plannerJobs(planner),
  ];
}
