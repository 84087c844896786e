export default { args: { query: 'where is my parcel?', limit: 100 }, writesRows: false };
