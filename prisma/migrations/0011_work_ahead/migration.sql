-- CreateEnum
CREATE TYPE "Presumption" AS ENUM ('DUE', 'MADE', 'RULED_OUT');

-- AlterTable
ALTER TABLE "Project" ADD COLUMN     "workAhead" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Question" ADD COLUMN     "presumption" "Presumption";

-- AlterTable
ALTER TABLE "Ticket" ADD COLUMN     "built" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "provisional" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "round" INTEGER NOT NULL DEFAULT 0;

-- CreateTable
CREATE TABLE "Basis" (
    "ticketId" UUID NOT NULL,
    "blockerId" UUID NOT NULL,
    "round" INTEGER NOT NULL,
    "head" TEXT,
    "isAhead" BOOLEAN NOT NULL,

    CONSTRAINT "Basis_pkey" PRIMARY KEY ("ticketId","blockerId")
);

-- CreateIndex
CREATE INDEX "Basis_blockerId_idx" ON "Basis"("blockerId");
-- A run outlives its token.
ALTER TABLE "Run" DROP CONSTRAINT "Run_credentialId_fkey";
