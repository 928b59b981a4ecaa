import { createHash } from "node:crypto";
import { defaultModel } from "../settings.ts";

export interface PinnedFile {
  path: string;
  size: number;
  /** SHA-256, or for a file that the hub keeps in git itself, its object id. */
  hash: string;
}

/** Exactly which bytes a model is. */
export interface Pin {
  revision: string;
  weights: PinnedFile;
  tokenizer: PinnedFile;
}

/** The first that a model has is used. */
export const weightsPaths = ["onnx/model_quantized.onnx", "onnx/model.onnx", "model.onnx"];
export const tokenizerPath = "tokenizer.json";
export const neededFiles = `${tokenizerPath} and one of ${weightsPaths.join(", ")}`;

export const defaultPin: Pin = {
  revision: defaultModel.revision,
  weights: {
    path: "onnx/model_quantized.onnx",
    size: 22_972_370,
    hash: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
  },
  tokenizer: {
    path: tokenizerPath,
    size: 711_661,
    hash: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
  },
};

export function isIntact(bytes: Buffer, { hash }: PinnedFile): boolean {
  const hasher =
    hash.length === 40 ? createHash("sha1").update(`blob ${bytes.length}\0`) : createHash("sha256");
  return hasher.update(bytes).digest("hex") === hash;
}
