// Tells the site this browser's time zone. It runs before the page is drawn, which may be for another date.
{
  const YEAR = 365 * 24 * 60 * 60;
  const cookie = `time_zone=${Intl.DateTimeFormat().resolvedOptions().timeZone}`;
  const told = () => document.cookie.split("; ").includes(cookie);
  // Swedish writes a date as ISO 8601 does.
  const wrongDay = document.documentElement.dataset.day !== new Date().toLocaleDateString("sv");
  if (!told()) {
    document.cookie = `${cookie}; path=/; max-age=${YEAR}; samesite=lax`;
    // Only once the cookie is kept, or the page would reload for ever.
    if (wrongDay && told()) location.reload();
  }
}
