// Writes ONNX models. The field numbers are those of onnx.proto.
import { PbfWriter } from 'pbf';

export type TensorData = Float32Array | Int8Array | Uint8Array | BigInt64Array;
export type Attributes = Record<string, { int: number } | { float: number }>;

type WriteFields = (pbf: PbfWriter) => void;

const FLOAT = 1;
const MICROSOFT = 'com.microsoft';

function elementType(data: TensorData): number {
  if (data instanceof Float32Array) return FLOAT;
  if (data instanceof Uint8Array) return 2;
  return data instanceof Int8Array ? 3 : 7;
}

function writeMessage(pbf: PbfWriter, field: number, write: WriteFields): void {
  pbf.writeMessage(field, () => write(pbf), undefined);
}

/** Collects nodes and constants. Each method returns the name of the value that it adds. */
export class GraphBuilder {
  readonly #parts: [field: number, write: WriteFields][] = [];

  /** A float input. A dimension given by name may differ from run to run. */
  input(name: string, shape: (string | number)[]): string {
    this.#parts.push([11, (pbf) => writeFloatValue(pbf, name, shape)]);
    return name;
  }

  output(name: string, value: string, shape: (string | number)[]): void {
    this.#node('', 'Identity', [value], {}, [name]);
    this.#parts.push([12, (pbf) => writeFloatValue(pbf, name, shape)]);
  }

  constant(data: TensorData, shape: number[] = [data.length]): string {
    const name = `constant${this.#parts.length}`;
    this.#parts.push([
      5,
      (pbf) => {
        for (const size of shape) pbf.writeVarintField(1, size);
        pbf.writeVarintField(2, elementType(data));
        pbf.writeStringField(8, name);
        pbf.writeBytesField(9, new Uint8Array(data.buffer, data.byteOffset, data.byteLength));
      },
    ]);
    return name;
  }

  scalar(value: number): string {
    return this.constant(Float32Array.of(value), []);
  }

  integers(...values: number[]): string {
    return this.constant(BigInt64Array.from(values, BigInt));
  }

  /** A standard operator. An input named '' is left out. */
  op(type: string, inputs: string[], attributes: Attributes = {}): string {
    return this.#node('', type, inputs, attributes)[0];
  }

  /** One of ONNX Runtime's own fused operators. */
  fusedOp(type: string, inputs: string[], attributes: Attributes = {}): string {
    return this.#node(MICROSOFT, type, inputs, attributes)[0];
  }

  serialize(): Uint8Array {
    const pbf = new PbfWriter();
    pbf.writeVarintField(1, 10);
    for (const [domain, version] of [['', 21] as const, [MICROSOFT, 1] as const]) {
      writeMessage(pbf, 8, () => {
        pbf.writeStringField(1, domain);
        pbf.writeVarintField(2, version);
      });
    }
    writeMessage(pbf, 7, () => {
      pbf.writeStringField(2, 'glossa');
      for (const [field, write] of this.#parts) writeMessage(pbf, field, write);
    });
    return pbf.finish();
  }

  #node(
    domain: string,
    type: string,
    inputs: string[],
    attributes: Attributes,
    outputs = [`value${this.#parts.length}`],
  ): string[] {
    this.#parts.push([
      1,
      (pbf) => {
        for (const input of inputs) pbf.writeStringField(1, input);
        for (const output of outputs) pbf.writeStringField(2, output);
        pbf.writeStringField(4, type);
        for (const [name, value] of Object.entries(attributes)) {
          writeMessage(pbf, 5, () => {
            pbf.writeStringField(1, name);
            if ('int' in value) pbf.writeVarintField(3, value.int);
            else pbf.writeFloatField(2, value.float);
            pbf.writeVarintField(20, 'int' in value ? 2 : 1);
          });
        }
        pbf.writeStringField(7, domain);
      },
    ]);
    return outputs;
  }
}

function writeFloatValue(pbf: PbfWriter, name: string, shape: (string | number)[]): void {
  const writeShape = (): void => {
    for (const size of shape) {
      writeMessage(pbf, 1, () =>
        typeof size === 'string' ? pbf.writeStringField(2, size) : pbf.writeVarintField(1, size),
      );
    }
  };
  const writeTensorType = (): void => {
    pbf.writeVarintField(1, FLOAT);
    writeMessage(pbf, 2, writeShape);
  };
  pbf.writeStringField(1, name);
  writeMessage(pbf, 2, () => writeMessage(pbf, 1, writeTensorType));
}
