export default function HomePage() {
  return <h1>Watch lightweight ciphers run, clock by clock, and see what they cost in hardware.</h1>;
}
