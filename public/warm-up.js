// Chromium takes 25 ms over its first number formatter. This worker spends them while the page waits for its script.
new Intl.NumberFormat().format(0);
close();
