-- AlterTable
ALTER TABLE "ImportedEntry" ADD COLUMN     "fileHash" TEXT;

-- AlterTable
ALTER TABLE "KnowledgeEntry" ADD COLUMN     "repositoryPath" TEXT;

-- AlterTable
ALTER TABLE "PlannerAttempt" ADD COLUMN     "brief" JSONB;

-- AlterTable
ALTER TABLE "Runner" ADD COLUMN     "lendsAgent" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "Consultation" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "ticketId" UUID,
    "subjectId" UUID NOT NULL,
    "priority" INTEGER NOT NULL,
    "request" TEXT NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,
    "runnerId" UUID,
    "secretHash" TEXT,
    "text" TEXT NOT NULL DEFAULT '',
    "closed" BOOLEAN NOT NULL DEFAULT false,
    "ended" BOOLEAN NOT NULL DEFAULT false,
    "failure" TEXT,

    CONSTRAINT "Consultation_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "RemoteCall" (
    "id" UUID NOT NULL,
    "addressee" UUID NOT NULL,
    "request" TEXT NOT NULL,
    "reply" TEXT,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "RemoteCall_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "Consultation_secretHash_key" ON "Consultation"("secretHash");

-- With room on its page, a term's new count needs no new entries in the trigram index.
ALTER TABLE "SearchTerm" SET (fillfactor = 50);
