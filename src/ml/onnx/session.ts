import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';

export interface FloatTensor {
  data: Float32Array;
  shape: number[];
}

export interface Session {
  /** Runs the graph and gives its one output. */
  run(inputs: Record<string, FloatTensor>): Promise<Float32Array>;
}

export function runtimeVersion(): string {
  return createRequire(import.meta.url)('onnxruntime-node/package.json').version;
}

/** Every core, unless GLOSSA_THREADS leaves some for other work. No result depends on it. */
export function threadCount(): number {
  return Math.max(1, Number.parseInt(process.env.GLOSSA_THREADS ?? '', 10) || availableParallelism());
}

export async function openSession(model: Uint8Array, threads = threadCount()): Promise<Session> {
  // The binary reports to Microsoft unless this is set before it loads.
  process.env.ORT_DISABLE_TELEMETRY = '1';
  const { InferenceSession, Tensor } = await import('onnxruntime-node');
  const session = await InferenceSession.create(model, {
    intraOpNumThreads: threads,
    // The graphs are written fused. Rewriting them would only make loading slower.
    graphOptimizationLevel: 'basic',
    // A memory plan is kept for each input shape, and text comes in hundreds.
    enableMemPattern: false,
    logSeverityLevel: 4,
  });
  return {
    async run(inputs) {
      const feeds = Object.entries(inputs).map(([name, { data, shape }]) => [name, new Tensor('float32', data, shape)]);
      const outputs = await session.run(Object.fromEntries(feeds));
      return outputs[session.outputNames[0]].data as Float32Array;
    },
  };
}
