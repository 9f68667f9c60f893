// A Refresh header would not do: in an address with a #fragment it only scrolls.
setTimeout(() => location.reload(), 2000);
