-- AlterTable
ALTER TABLE "Answer" ADD COLUMN     "comments" JSONB,
ADD COLUMN     "commit" TEXT,
ADD COLUMN     "supersedesId" UUID;

-- AlterTable
ALTER TABLE "Comment" ADD COLUMN     "deliveredAt" TIMESTAMP(3),
ADD COLUMN     "owed" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "TicketDiff" ADD COLUMN     "fingerprint" TEXT NOT NULL DEFAULT '',
ADD COLUMN     "generated" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "omitted" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "sinceReview" JSONB;
