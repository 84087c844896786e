export default {
  unstable: [
    'duplicate_of',
    'duplicate_probability',
    'near_miss_of',
    'near_miss_reason',
    'borderline_with',
    'borderline_probability',
  ],
};
