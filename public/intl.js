// Chromium takes 25 ms over its first number formatter. Here that passes while the game's script is still on its way.
new Intl.NumberFormat().format(0);
