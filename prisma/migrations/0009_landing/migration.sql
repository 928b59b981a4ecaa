-- CreateEnum
CREATE TYPE "Landing" AS ENUM ('OFF', 'MERGE', 'PULL_REQUEST');

-- CreateEnum
CREATE TYPE "LandingState" AS ENUM ('READY', 'QUEUED', 'LANDING', 'PULL_REQUEST', 'AWAITS_COMMAND', 'SENT_BACK', 'STUCK', 'LANDED', 'GONE');

-- AlterEnum
ALTER TYPE "QuestionPurpose" ADD VALUE 'LANDING';

-- AlterTable
ALTER TABLE "Project" ADD COLUMN     "landing" "Landing" NOT NULL DEFAULT 'OFF';

-- AlterTable
ALTER TABLE "Run" ADD COLUMN     "builtOnIds" UUID[] DEFAULT ARRAY[]::UUID[],
ADD COLUMN     "lands" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Runner" ADD COLUMN     "lands" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Ticket" ADD COLUMN     "builtOnIds" UUID[] DEFAULT ARRAY[]::UUID[],
ADD COLUMN     "landedAt" TIMESTAMP(3);

-- CreateTable
CREATE TABLE "TicketLanding" (
    "ticketId" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "state" "LandingState" NOT NULL,
    "commit" TEXT,
    "approvedBy" TEXT,
    "approvedAt" TIMESTAMP(3),
    "note" TEXT,
    "holdsQueue" BOOLEAN NOT NULL DEFAULT false,
    "feedback" TEXT,
    "isAddressed" BOOLEAN NOT NULL DEFAULT false,
    "result" TEXT,
    "command" TEXT,
    "runnerId" UUID,
    "pullRequest" INTEGER,
    "url" TEXT,
    "seen" TEXT[] DEFAULT ARRAY[]::TEXT[],

    CONSTRAINT "TicketLanding_pkey" PRIMARY KEY ("ticketId")
);

-- CreateIndex
CREATE INDEX "TicketLanding_projectId_state_idx" ON "TicketLanding"("projectId", "state");

-- A branch from before holds the work of the blockers that were done.
UPDATE "Ticket" t SET "builtOnIds" = built.ids
FROM (SELECT l."toId", array_agg(b.id) AS ids FROM "TicketLink" l JOIN "Ticket" b ON b.id = l."fromId"
      WHERE l.kind = 'BLOCKS' AND b.state = 'DONE' AND b.branch IS NOT NULL GROUP BY l."toId") built
WHERE t.id = built."toId" AND t.branch IS NOT NULL;
