-- CreateEnum
CREATE TYPE "TicketPriority" AS ENUM ('URGENT', 'HIGH', 'NORMAL', 'LOW');

-- CreateEnum
CREATE TYPE "ReadingState" AS ENUM ('WAITING', 'READING', 'READ', 'FAILED', 'STOPPED');

-- AlterTable
ALTER TABLE "Runner" ADD COLUMN     "agentError" TEXT,
ADD COLUMN     "baseCheck" JSONB,
ADD COLUMN     "inspectionId" UUID,
ADD COLUMN     "inspects" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "signedOut" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Ticket" ADD COLUMN     "priority" "TicketPriority" NOT NULL DEFAULT 'NORMAL';

-- CreateTable
CREATE TABLE "Reading" (
    "id" UUID NOT NULL,
    "ticketId" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "state" "ReadingState" NOT NULL,
    "fingerprint" TEXT,
    "note" TEXT,
    "questions" INTEGER NOT NULL DEFAULT 0,
    "tokensUsed" DOUBLE PRECISION NOT NULL DEFAULT 0,

    CONSTRAINT "Reading_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "Reading_ticketId_key" ON "Reading"("ticketId");

-- CreateIndex
CREATE INDEX "Reading_projectId_state_idx" ON "Reading"("projectId", "state");

-- AddForeignKey
ALTER TABLE "Reading" ADD CONSTRAINT "Reading_ticketId_fkey" FOREIGN KEY ("ticketId") REFERENCES "Ticket"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
