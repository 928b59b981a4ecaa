-- CreateTable
CREATE TABLE "Embedding" (
    "id" UUID NOT NULL,
    "shelfId" UUID NOT NULL,
    "version" INTEGER NOT NULL,
    "model" TEXT NOT NULL,
    "vectors" BYTEA,
    "sequence" BIGSERIAL NOT NULL,
    "updatedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Embedding_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "Embedding_sequence_key" ON "Embedding"("sequence");
