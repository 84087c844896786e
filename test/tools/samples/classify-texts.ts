export default { args: { labels: ['billing', 'delivery', 'account'] } };
