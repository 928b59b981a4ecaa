-- AlterEnum
-- This migration adds more than one value to an enum.
-- With PostgreSQL versions 11 and earlier, this is not possible
-- in a single migration. This can be worked around by creating
-- multiple migrations, each migration adding only one value to
-- the enum.


ALTER TYPE "ChannelKind" ADD VALUE 'TELEGRAM';
ALTER TYPE "ChannelKind" ADD VALUE 'SLACK_APP';

-- AlterTable
ALTER TABLE "Channel" ADD COLUMN     "accountName" TEXT,
ADD COLUMN     "address" TEXT,
ADD COLUMN     "pairBy" TIMESTAMP(3),
ADD COLUMN     "quietHours" JSONB;

-- CreateTable
CREATE TABLE "Card" (
    "id" UUID NOT NULL,
    "channelId" UUID NOT NULL,
    "questionId" UUID,
    "ref" TEXT,
    "shown" TEXT,
    "wording" TEXT,
    "rewordedAt" TIMESTAMP(3),
    "twinIds" UUID[] DEFAULT ARRAY[]::UUID[],
    "twinsShown" INTEGER NOT NULL DEFAULT 0,
    "alone" BOOLEAN NOT NULL DEFAULT false,
    "picks" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "countsUntil" TIMESTAMP(3),
    "closedAs" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "editedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Card_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Messenger" (
    "kind" "ChannelKind" NOT NULL,
    "holder" UUID NOT NULL,
    "leaseUntil" TIMESTAMP(3) NOT NULL,
    "botName" TEXT,
    "botUrl" TEXT,
    "error" TEXT,

    CONSTRAINT "Messenger_pkey" PRIMARY KEY ("kind")
);

-- CreateTable
CREATE TABLE "MessengerEvent" (
    "kind" "ChannelKind" NOT NULL,
    "id" TEXT NOT NULL,
    "address" TEXT NOT NULL,
    "note" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "MessengerEvent_pkey" PRIMARY KEY ("kind","id")
);

-- CreateIndex
CREATE UNIQUE INDEX "Card_channelId_questionId_key" ON "Card"("channelId", "questionId");

-- CreateIndex
CREATE INDEX "MessengerEvent_kind_createdAt_idx" ON "MessengerEvent"("kind", "createdAt") WHERE ("note" IS NOT NULL);

-- AddForeignKey
ALTER TABLE "Card" ADD CONSTRAINT "Card_channelId_fkey" FOREIGN KEY ("channelId") REFERENCES "Channel"("id") ON DELETE CASCADE ON UPDATE CASCADE;
