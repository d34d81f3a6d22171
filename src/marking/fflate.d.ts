// The main bundle uses fflate for a hand-in's code, and a bundler puts all that is used of one module in one chunk.
// `?copy` makes it a second module, so that the code for zip files loads only with the marks.
declare module 'fflate/browser?copy' {
  export * from 'fflate/browser';
}
