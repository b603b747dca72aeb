@import org.lodestone.report.Report
@import org.lodestone.report.Section
@param Report report
@param String style
@param String library
@param String script
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<link rel="icon" href="data:,">
<title>Lodestone: ${report.subject()}</title>
<style>$unsafe{style}</style>
</head>
<body>
<header>
<p class="brand">Lodestone · the statistical physics of images</p>
<h1>${report.subject()}</h1>
<nav>
@for(int i = 0; i < report.sections().size(); i++)
<a href="#section-${i + 1}">${report.sections().get(i).title()}</a>
@endfor
<a href="#run">This run</a>
</nav>
</header>
<main>
@if(!report.headlines().isEmpty())
@template.headlines(report)
@endif
@if(!report.warnings().isEmpty())
<aside class="warnings">
<h2>Before you rely on these numbers</h2>
<ul>
@for(String warning : report.warnings())
<li>${warning}</li>
@endfor
</ul>
</aside>
@endif
!{int number = 0;}
@for(int i = 0; i < report.sections().size(); i++)
!{Section section = report.sections().get(i);}
<section id="section-${i + 1}">
<h2>${section.title()} <small>${section.source()}</small></h2>
<p class="introduction">${section.introduction()}</p>
<div class="figures">
@for(var figure : section.figures())
@template.figure(figure, ++number)
@endfor
</div>
<p class="tables">
@for(var table : section.tables())
<a href="tables/${table.name()}.csv">${table.name()}.csv</a>
@endfor
</p>
</section>
@endfor
<section id="run">
<h2>This run</h2>
<p>Lodestone ${report.version()}. This command repeats it:</p>
<pre>${report.command()}</pre>
<details>
<summary>Every setting</summary>
<table>
@for(var setting : report.settings().entrySet())
<tr><th scope="row">${setting.getKey()}</th><td class="text">${setting.getValue().toString()}</td></tr>
@endfor
</table>
</details>
<p class="papers">Saremi, S. and Sejnowski, T. J. (2013). Hierarchical model of natural images and the origin of scale
invariance. <i>Proc. Natl. Acad. Sci. USA</i> 110, 3071–3076.<br>
Stephens, G. J., Mora, T., Tkačik, G. and Bialek, W. (2013). Statistical thermodynamics of natural images.
<i>Phys. Rev. Lett.</i> 110, 018701.</p>
</section>
</main>
<script>$unsafe{library}</script>
<script>$unsafe{script}</script>
</body>
</html>
