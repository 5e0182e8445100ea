import { PbfWriter } from 'pbf';

type Values = Float32Array | Int8Array | Int32Array | BigInt64Array;
type Attributes = Record<string, { int: number } | { float: number } | { ints: number[] } | { text: string }>;

// The numbers below are those of onnx.proto.
const FLOAT = 1;
const INT32 = 6;
const typeOf = (values: Values) =>
  values instanceof Float32Array ? FLOAT : values instanceof Int8Array ? 3 : values instanceof Int32Array ? INT32 : 7;
const GRAPH = { node: 1, name: 2, initializer: 5, input: 11, output: 12 };
const IR_VERSION = 9;
const RUNTIME_DOMAIN = 'com.microsoft';
const OPERATOR_SETS = [
  ['', 19],
  [RUNTIME_DOMAIN, 1],
] as const;

/** Writes an ONNX model with one input and one output. Each method gives the name of the value that it adds. */
export class OnnxGraph {
  private readonly graph = new PbfWriter();
  private count = 0;

  input(type: 'float' | 'int'): string {
    this.declare(GRAPH.input, 'input', type === 'float' ? FLOAT : INT32);
    return 'input';
  }

  constant(shape: readonly number[], values: Values): string {
    const name = `v${this.count++}`;
    message(this.graph, GRAPH.initializer, (tensor) => {
      for (const side of shape) tensor.writeVarintField(1, side);
      tensor.writeVarintField(2, typeOf(values));
      tensor.writeStringField(8, name);
      tensor.writeBytesField(9, new Uint8Array(values.buffer, values.byteOffset, values.byteLength));
    });
    return name;
  }

  integers(...values: number[]): string {
    return this.constant([values.length], BigInt64Array.from(values, BigInt));
  }

  /** An operator of the standard. An empty name leaves out an optional input. */
  standard(operator: string, inputs: readonly string[], attributes: Attributes = {}): string {
    return this.node('', operator, inputs, attributes);
  }

  /** One of ONNX Runtime's own fused operators. */
  fused(operator: string, inputs: readonly string[], attributes: Attributes = {}): string {
    return this.node(RUNTIME_DOMAIN, operator, inputs, attributes);
  }

  finish(output: string): Uint8Array {
    this.declare(GRAPH.output, output, FLOAT);
    this.graph.writeStringField(GRAPH.name, 'encoder');
    const model = new PbfWriter();
    model.writeVarintField(1, IR_VERSION);
    for (const [domain, version] of OPERATOR_SETS) {
      message(model, 8, (set) => {
        set.writeStringField(1, domain);
        set.writeVarintField(2, version);
      });
    }
    model.writeBytesField(7, this.graph.finish());
    return model.finish();
  }

  private node(domain: string, operator: string, inputs: readonly string[], attributes: Attributes): string {
    const output = `v${this.count++}`;
    message(this.graph, GRAPH.node, (node) => {
      for (const input of inputs) node.writeStringField(1, input);
      node.writeStringField(2, output);
      node.writeStringField(4, operator);
      node.writeStringField(7, domain);
      for (const [name, value] of Object.entries(attributes)) message(node, 5, (to) => writeAttribute(to, name, value));
    });
    return output;
  }

  private declare(field: number, name: string, elementType: number): void {
    message(this.graph, field, (value) => {
      value.writeStringField(1, name);
      message(value, 2, (type) => message(type, 1, (tensor) => tensor.writeVarintField(1, elementType)));
    });
  }
}

const message = (parent: PbfWriter, field: number, write: (writer: PbfWriter) => void) =>
  parent.writeMessage(field, (_: unknown, writer: PbfWriter) => write(writer), undefined);

function writeAttribute(to: PbfWriter, name: string, value: Attributes[string]): void {
  to.writeStringField(1, name);
  if ('float' in value) to.writeFloatField(2, value.float);
  else if ('int' in value) to.writeVarintField(3, value.int);
  else if ('text' in value) to.writeStringField(4, value.text);
  else for (const one of value.ints) to.writeVarintField(8, one);
  to.writeVarintField(20, 'float' in value ? 1 : 'int' in value ? 2 : 'text' in value ? 3 : 7);
}
