// Preact 8's types leave `key` off components that are functions.
declare namespace JSX {
  interface IntrinsicAttributes {
    key?: string | number;
  }
}
