// Few and short, since the model is large.
export default {
  rows: ['Oh good, rain.', 'Where is my order?', 'Thank you!', 'Yeah, right.', 'It broke.', 'Nice one.'].map(
    (text) => ({ text }),
  ),
};
