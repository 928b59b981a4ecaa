-- AlterEnum
ALTER TYPE "AnswerAuthor" ADD VALUE 'RULE';

-- DropIndex
DROP INDEX "Answer_decisionId_key";

-- AlterTable
ALTER TABLE "Answer" ADD COLUMN     "borrowed" JSONB,
ADD COLUMN     "makesRule" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "KnowledgeEntry" ADD COLUMN     "detailsHash" TEXT,
ADD COLUMN     "standing" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Question" ADD COLUMN     "promptHash" TEXT,
ADD COLUMN     "sawDecision" BOOLEAN,
ADD COLUMN     "twinSet" UUID;

-- CreateIndex
CREATE INDEX "Answer_decisionId_idx" ON "Answer"("decisionId");

-- CreateIndex
CREATE INDEX "KnowledgeEntry_projectId_promptHash_idx" ON "KnowledgeEntry"("projectId", "promptHash") WHERE ("standing" = true);

-- CreateIndex
CREATE INDEX "KnowledgeEntry_supersededById_idx" ON "KnowledgeEntry"("supersededById") WHERE ("supersededById" IS NOT NULL);

-- CreateIndex
CREATE INDEX "Question_projectId_promptHash_idx" ON "Question"("projectId", "promptHash") WHERE ("inboxTier" IS NOT NULL);

-- CreateIndex
CREATE INDEX "Question_twinSet_idx" ON "Question"("twinSet") WHERE ("inboxTier" IS NOT NULL AND "twinSet" IS NOT NULL);

-- So that an earlier decision can become a rule for the very same question.
UPDATE "KnowledgeEntry" e SET "detailsHash" = q."detailsHash"
FROM "Answer" a JOIN "Question" q ON q.id = a."questionId" WHERE a."decisionId" = e.id;
