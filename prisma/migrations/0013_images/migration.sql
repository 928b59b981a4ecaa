-- AlterTable
ALTER TABLE "Answer" ADD COLUMN     "images" JSONB;

-- AlterTable
ALTER TABLE "Question" ADD COLUMN     "images" JSONB;

-- CreateTable
CREATE TABLE "Image" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "mimeType" TEXT NOT NULL,
    "width" INTEGER NOT NULL,
    "height" INTEGER NOT NULL,
    "bytes" BYTEA NOT NULL,
    "expiresAt" TIMESTAMP(3),

    CONSTRAINT "Image_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Image_expiresAt_idx" ON "Image"("expiresAt") WHERE ("expiresAt" IS NOT NULL);
