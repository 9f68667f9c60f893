// The players' clocks. The server keeps the time, and these only count down from what it last said.

const [MINUTE, HOUR, DAY] = [60, 60 * 60, 24 * 60 * 60];
const TICK = 200; // Milliseconds.

let toldAt;

const clocks = () => document.querySelectorAll(".clock");

function written(seconds, [days, hours]) {
  // A second that has begun still shows, and so does the first of overtime.
  const whole = Math.ceil(Math.abs(seconds));
  // Rounded down, so that nobody counts on time that they lack.
  if (whole >= 4 * DAY) return `${Math.floor(whole / DAY)} ${days}`;
  if (whole > 3 * HOUR) return `${Math.floor(whole / HOUR)} ${hours}`;
  return `${seconds < 0 ? "−" : ""}${Math.floor(whole / MINUTE)}:${String(whole % MINUTE).padStart(2, "0")}`;
}

function tick() {
  const passed = (Date.now() - toldAt) / 1000;
  for (const clock of clocks()) {
    const left = Number(clock.dataset.seconds) - ("running" in clock.dataset ? passed : 0);
    const text = written(left, clock.dataset.units.split("|"));
    if (clock.textContent !== text) clock.textContent = text;
    clock.classList.toggle("short", left < MINUTE);
  }
}

/** From the seconds that each seat has left, or else from what the page was drawn with. */
export function setClocks(seconds) {
  if (seconds) for (const clock of clocks()) clock.dataset.seconds = seconds[clock.dataset.seat];
  toldAt = Date.now();
  tick();
}

setInterval(tick, TICK);
