import { MiddlewareError } from 'langchain';

/** LangChain wraps an error once for each middleware that it passes through. */
export const unwrapped = (error: unknown): unknown =>
  MiddlewareError.isInstance(error) ? unwrapped(error.cause) : error;
