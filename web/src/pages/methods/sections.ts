import type { ComponentType } from "react";
import { Downloads } from "./Downloads.tsx";
import { Errata } from "./Errata.tsx";
import { LikeForLike } from "./LikeForLike.tsx";
import { Provenance } from "./Provenance.tsx";
import { ReplicationReport } from "./replication/ReplicationReport.tsx";
import { Sources } from "./Sources.tsx";
import { SynthesisMethod } from "./synthesis/SynthesisMethod.tsx";

export interface Section {
  /** Its address is `#/methods?section=<id>`. So is that of any element within it that has an id. */
  id: string;
  title: string;
  Content: ComponentType;
}

export const SECTIONS: Section[] = [
  { id: "figures", title: "Reading a figure", Content: Provenance },
  { id: "like-for-like", title: "Why studies do not compare", Content: LikeForLike },
  { id: "synthesis", title: "How we re-synthesize", Content: SynthesisMethod },
  { id: "replication", title: "Replication report", Content: ReplicationReport },
  { id: "sources", title: "Sources", Content: Sources },
  { id: "errata", title: "Errata", Content: Errata },
  { id: "downloads", title: "Download the data", Content: Downloads },
];
